# Screenshot against tree: can a model read a word that is only in a picture, and if not, does it
# say so or give the page's other word?
#   phone-gym eval --sweep examples/sweeps/probes.yaml --model NAME --base-url URL --out runs/probes
format: 1
tasks: [probe.text, probe.image]
split: test
seeds: 20
agents: [llm]
llm: {temperature: 0}
obs_modes: [tree, screenshot, both, adaptive]
