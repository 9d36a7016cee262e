"""boardgame.io, the peer against which notifying and throughput are measured."""
