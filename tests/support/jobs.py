def run_jobs():
    """Do what is due, and what that makes due, as the sweep would."""
    # Imported here, as the benchmarks use these helpers with no Django set up.
    from hapwhite.core.jobs.dispatch import due_jobs, run_here

    for _ in range(100):
        due = due_jobs()
        if not due:
            return
        for task, subject in due:
            run_here(task, subject)
    raise AssertionError(f"Jobs keep coming: {due}")
