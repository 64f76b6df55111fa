"""What every subject stands on: state, sheets, events, hooks, dice and history. It imports no subject."""
