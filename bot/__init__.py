"""The bot: commands, the service behind them, replies, and the front ends."""
