"""What a person, a host or a bot does: functions that edit a draft of a table, with no I/O."""
