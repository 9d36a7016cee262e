"""What every registered game must do, at every player count and with every option."""
