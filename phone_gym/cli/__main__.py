from phone_gym.cli import app

app(prog_name="phone-gym")
