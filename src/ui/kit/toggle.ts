export function toggle<Member>(set: Set<Member>, member: Member, on: boolean): void {
  if (on) set.add(member);
  else set.delete(member);
}
