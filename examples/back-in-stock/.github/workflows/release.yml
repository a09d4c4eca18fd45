name: back-in-stock
on:
  push:
    branches: [main]
concurrency: back-in-stock
jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      - run: npm ci && npm test && npm run build
      - env:
          HAAT_URL: ${{ vars.HAAT_URL }}
          HAAT_DEPLOY_TOKEN: ${{ secrets.HAAT_DEPLOY_TOKEN }}
        run: |
          npx haat release check dist
          ID=$(npx haat release publish dist)
          LINK=$(npx haat release preview "$ID")
          CYPRESS_PREVIEW=$LINK npm run test:e2e -- --spec cypress/e2e/smoke.cy.ts
          npx haat release promote back-in-stock "$ID"
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: cypress
          path: |
            cypress/results
            cypress/screenshots
