# Needs roster.csv with the columns student and repository, and a secret CLASS_TOKEN that can
# read those repositories. extensions.csv and overrides.csv are used if they are there.
name: grade
on:
  workflow_dispatch:
    inputs:
      only:
        description: Exercises, separated by commas. Empty means all.
        default: ""
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
      - name: Install
        run: python -m pip install .
      # Only this step has the token. It reaches git through the environment, so no clone holds it.
      - name: Clone the class
        env:
          CLASS_TOKEN: ${{ secrets.CLASS_TOKEN }}
        run: |
          basic=$(printf 'x-access-token:%s' "$CLASS_TOKEN" | base64 -w0)
          export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="http.$GITHUB_SERVER_URL/.extraheader"
          export GIT_CONFIG_VALUE_0="Authorization: Basic $basic"
          mlkata clone roster.csv "$RUNNER_TEMP/class"
      - name: Grade
        env:
          ONLY: ${{ inputs.only }}
        run: |
          options=(--roster roster.csv --only "$ONLY")
          for name in extensions overrides; do
            if [ -f "$name.csv" ]; then options+=("--$name" "$name.csv"); fi
          done
          mlkata grade "$RUNNER_TEMP/class" --out "$RUNNER_TEMP/grades" "${options[@]}"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: grades
          path: ${{ runner.temp }}/grades
