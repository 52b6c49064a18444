import Handlebars from "handlebars";
import { connection } from "../database/connection.ts";

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

/** As in Foundry, a template comes over the socket. */
async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  if (path.startsWith("/")) throw new Error(`The template path "${path}" would break under a route prefix.`);
  const source = await connection.readTemplate(path);
  if (source === null) throw new Error(`The template "${path}" does not exist.`);
  return Handlebars.compile(source, { preventIndent: true });
}

export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const loading = templates.get(path) ?? compile(path);
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
