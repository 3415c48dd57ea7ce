from support.made_up import call, made, made_up_warehouse

__all__ = ["call", "made", "made_up_warehouse"]
