"""CausalML's T- or X-learner over LightGBM: python causal_ml.py JOB.json RESULT.json"""

import time

import numpy as np
import pandas as pd
from causalml.inference.meta import BaseTRegressor, BaseXRegressor
from job import read_table, serve
from lightgbm import LGBMRegressor
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from threadpoolctl import threadpool_limits

LEARNERS = {"t": BaseTRegressor, "x": BaseXRegressor}


def fit_encoder(table, roles):
    """The X-learner's propensity model is linear, so it needs complete numbers on one scale."""
    categories = [
        name
        for name in roles["covariates"]
        if name in roles.get("categorical", []) or not pd.api.types.is_numeric_dtype(table[name])
    ]
    numbers = [name for name in roles["covariates"] if name not in categories]
    imputer = SimpleImputer(strategy="median", add_indicator=True)
    return make_column_transformer(
        (make_pipeline(imputer, StandardScaler()), numbers),
        (OneHotEncoder(handle_unknown="ignore", sparse_output=False), categories),
    ).fit(table[roles["covariates"]])


def answer(job):
    roles, options = job["roles"], job["options"]
    table, scored = read_table(job["data"]), read_table(job[job["effectsOf"]])
    np.random.seed(job["seed"])
    booster = LGBMRegressor(
        n_estimators=options["trees"], n_jobs=job["threads"], random_state=job["seed"], verbose=-1
    )
    learner = LEARNERS[options["learner"]](learner=booster)

    started = time.perf_counter()
    encoder = fit_encoder(table, roles)
    treatment, outcome = table[roles["treatment"]].to_numpy(), table[roles["outcome"]].to_numpy()
    learner.fit(encoder.transform(table), treatment, outcome)
    fitted = time.perf_counter()
    estimate = learner.predict(encoder.transform(scored))
    return {
        "fitSeconds": fitted - started,
        "predictSeconds": time.perf_counter() - fitted,
        "estimate": estimate.ravel().tolist(),
    }


def answer_within_threads(job):
    with threadpool_limits(job["threads"]):
        return answer(job)


serve(answer_within_threads, ["causalml", "lightgbm", "scikit-learn"])
