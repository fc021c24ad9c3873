"""This package has one module for each earlier format of stored data, which it takes in."""
