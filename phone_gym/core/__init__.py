"""What every other package shares: screens, actions and the Device protocol."""
