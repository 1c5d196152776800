# What each family of perturbations costs, against the same episodes undisturbed. The oracle is the
# ceiling, and random play the floor. For your own agent, add `--agent module:Class`.
#   phone-gym eval --sweep examples/sweeps/perturbations.yaml --out runs/perturbations
format: 1
tasks: [reminders.create, contacts.create, clock.create_alarm, notes.create, settings.auto_lock]
split: test
seeds: 6
agents: [oracle, random]
perturbations: [none, state, action, transition]
