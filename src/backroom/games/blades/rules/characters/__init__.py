"""A scoundrel through a campaign: making one, load, money, XP and retirement."""
