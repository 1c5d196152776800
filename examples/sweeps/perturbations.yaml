# What each family of perturbations costs, against the same episodes undisturbed. The oracle
# recovers, and the agent in rote.py does not. For your own, add `--agent module:Class`.
#   phone-gym eval --sweep examples/sweeps/perturbations.yaml --out runs/perturbations
format: 1
tasks: reminders.create
split: test
seeds: 30
agents: [oracle, "rote:Rote"]
perturbations: [none, state, action, transition]
