"""Running agents on tasks, and auditing the tasks themselves."""
