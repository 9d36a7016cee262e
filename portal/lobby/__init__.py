"""Creating, finding, joining and starting tables; my games."""
