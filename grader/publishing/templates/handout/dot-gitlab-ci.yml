check:
  image: python:3.13
  timeout: 20 minutes
  script:
    - python -m pip install .
    - mlkata check --junit results.xml
  artifacts:
    when: always
    reports:
      junit: results.xml
