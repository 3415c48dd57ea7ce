# Builds a warehouse every morning, and says what changed in the job's summary.
# Save it as .github/workflows/spotkick.yml in the repository that holds your data/ folder.
name: spotkick

on:
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:

permissions:
  contents: read

# Each run starts from the one before.
concurrency: spotkick

env:
  SPOTKICK_DATA: data
  SPOTKICK_WAREHOUSE: warehouse
  # What is kept between runs. Name no committed file here: the cached copy would replace it.
  KEPT: |
    data/.downloads
    data/statsbomb
    data/wyscout
    warehouse
    ~/.pytensor

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: astral-sh/setup-uv@v7
        with:
          enable-cache: true
          cache-dependency-glob: .github/workflows/spotkick.yml

      - name: Install spotkick
        env:
          SPOTKICK_PACKAGE: ${{ vars.SPOTKICK_PACKAGE }}
        run: uv tool install --python 3.12 "${SPOTKICK_PACKAGE:?set this repository variable}"

      # A cache cannot be changed, so each run saves under a new key and restores the latest.
      - name: Restore the downloads, the warehouse and the compiled models
        id: restore
        uses: actions/cache/restore@v5
        with:
          path: ${{ env.KEPT }}
          key: spotkick-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: spotkick-

      # Wyscout's data is CC BY 4.0. For data that you may not share, use a private repository:
      # a pull request from a fork can read the cache.
      - run: spotkick fetch wyscout

      - run: spotkick build

      - name: Say what changed
        run: cat "$SPOTKICK_WAREHOUSE/spotkick_changes.md" >> "$GITHUB_STEP_SUMMARY"

      # Also after a failure, so that the next run carries on from the files fetched and the fits made.
      - name: Keep them for the next run
        if: ${{ !cancelled() && steps.restore.outcome == 'success' }}
        uses: actions/cache/save@v5
        with:
          path: ${{ env.KEPT }}
          key: ${{ steps.restore.outputs.cache-primary-key }}
