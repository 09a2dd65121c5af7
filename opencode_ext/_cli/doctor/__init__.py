"""`doctor`: what is installed, and whether the promises hold on it."""
