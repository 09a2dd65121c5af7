site_name: opencode-ext
use_directory_urls: false
strict: true
exclude_docs: site_hooks.py
hooks: [docs/site_hooks.py]

theme:
  name: material
  font: false
  features: [content.code.copy, navigation.sections]

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - attr_list
  - pymdownx.superfences
  - toc: { permalink: true, toc_depth: 3 }

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [., generated]
          options:
            filters: ["!^_"]
            inherited_members: true
            merge_init_into_class: true
            overloads_only: false
            preload_modules: [opencode_api]
            separate_signature: true
            show_bases: false
            show_if_no_docstring: true
            show_overloads: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false

nav:
  - Home: index.md
  - tutorial.md
  - Guides:
      - runs.md
      - conversations.md
      - undo.md
      - permissions.md
      - sandbox.md
      - typed-output.md
      - python-tools.md
      - hooks.md
      - unattended.md
      - client.md
      - command.md
      - deployment.md
      - tracing.md
      - recording.md
      - testing.md
      - low-level.md
  - Background:
      - versions.md
      - reliability.md
      - benchmarks.md
      - glossary.md
      - CHANGELOG.md
  - Reference:
      - reference.md
      - operations.md
      - operations-v2.md
      - client-v1.md
      - client-v2.md
  - Development:
      - contributing.md
      - architecture.md
      - updating-the-spec.md
      - recording-format.md
