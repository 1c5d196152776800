"""What a task file may say, as pydantic models. See docs/tasks.md."""
