"""What makes a PyMC model quick to sample: coordinates, kernels, compiling and chains."""
