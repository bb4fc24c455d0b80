name: Release

on:
    push:
        tags: ["v*.*.*"]

permissions:
    contents: read

jobs:
    checks:
        uses: ./.github/workflows/ci.yml

    release:
        needs: checks
        runs-on: ubuntu-latest
        permissions:
            contents: write
        steps:
            - uses: actions/checkout@v4
            - uses: actions/setup-node@v4
              with:
                  node-version: 20
            - run: npm ci
            - run: npx tsx tools/publish/check-tag.ts "$GITHUB_REF_NAME"
            - run: npm run build -- --gamepad all
            - run: npm run build:play
            - name: Attach the games and the import file
              env:
                  GH_TOKEN: ${{ github.token }}
              # A release made from inside MakeCode exists already.
              run: |
                  gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
                  gh release upload "$GITHUB_REF_NAME" built/hex/*.hex built/*.mkcd --clobber
            - uses: actions/upload-pages-artifact@v3
              with:
                  path: built/play

    play-page:
        needs: release
        runs-on: ubuntu-latest
        permissions:
            pages: write
            id-token: write
        environment:
            name: github-pages
            url: ${{ steps.deployment.outputs.page_url }}
        steps:
            - id: deployment
              uses: actions/deploy-pages@v4
