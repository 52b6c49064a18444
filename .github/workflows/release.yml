name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Check that the tag is the manifest's version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version system.json)"
      - run: .ci/run
      - run: npm run package -- "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - run: gh release create "$GITHUB_REF_NAME" dist/temples-and-runes.zip dist/system.json --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
