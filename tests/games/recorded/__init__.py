"""Games that were played once and frozen, so that no change to the rules goes unnoticed."""
