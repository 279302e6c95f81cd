"""Fitting the ranking model, and measuring it. A diagnosis needs none of this.

`cases` reads labelled logs and issues, `variants` makes harder copies of them, and `samples` turns them into
the features that the ranker itself computes. `fitting` and `categories` fit the model's parts with
scikit-learn, and `evaluation` scores a model beside a trivial baseline.
"""
