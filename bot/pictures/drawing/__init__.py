"""Turns a picture's description into a PNG. Importing these modules loads matplotlib and Pillow."""
