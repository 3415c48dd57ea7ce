# This fit goes before the others, as `conversion` takes its result.
models:
  - name: finished_training
    description: The fits of who scores and who stops in training, laid out as `finished_fits` is.
    config:
      post_hook: "{{ stop_on_error() }}"
