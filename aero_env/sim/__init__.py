"""The one batched simulator behind every interface."""
