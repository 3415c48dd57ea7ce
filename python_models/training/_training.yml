# This fit goes before the others, as `conversion` takes its result.
models:
  - name: fit_training
    description: Queues the fits of who scores and who stops in training, and has a row a job.
  - name: finished_training
    description: Waits for them, as `finished_fits` does.
    config:
      post_hook: "{{ stop_on_error() }}"
