"""What the Python peers share. The job and the result follow src/job.ts."""

import json
import sys
import time
from importlib.metadata import version

import pandas as pd


def read_table(path):
    return pd.read_csv(path, keep_default_na=False, na_values=[""], float_precision="round_trip")


def timed(work):
    started = time.perf_counter()
    value = work()
    return value, time.perf_counter() - started


def time_model(job, fit, predict, columns, unseen):
    """Times fit(*columns) and predict(model, *unseen), after any warm-up on the leading rows."""
    if "warmUpRows" in job:
        head = lambda parts: [part[: job["warmUpRows"]] for part in parts]
        predict(fit(*head(columns)), *head(unseen))
    model, fit_seconds = timed(lambda: fit(*columns))
    estimate, predict_seconds = timed(lambda: predict(model, *unseen))
    return {
        "fitSeconds": fit_seconds,
        "predictSeconds": predict_seconds,
        "estimate": estimate.ravel().tolist(),
    }


def answer_booster(job, create):
    """create(is_binary, categories) gives a model with scikit-learn's methods."""
    roles = job["roles"]
    table, unseen = read_table(job["data"]), read_table(job["newData"])
    target = table[roles["outcome"]].to_numpy()
    is_binary = set(target) == {0, 1}
    categories = list(table[roles["covariates"]].select_dtypes(exclude="number"))
    types = {name: table[name].astype("category").dtype for name in categories}

    def covariates(rows):
        frame = rows[roles["covariates"]].astype(types)
        return frame if categories else frame.to_numpy()

    return time_model(
        job,
        lambda x, y: create(is_binary, categories).fit(x, y),
        lambda model, x: model.predict_proba(x)[:, 1] if is_binary else model.predict(x),
        [covariates(table), target],
        [covariates(unseen)],
    )


def serve(answer, packages):
    """Answers the job in the arguments. Without arguments, it prints the packages' versions."""
    if len(sys.argv) == 1:
        print(", ".join(f"{name} {version(name)}" for name in packages))
        return
    with open(sys.argv[1], encoding="utf-8") as file:
        result = answer(json.load(file))
    with open(sys.argv[2], "w", encoding="utf-8") as file:
        json.dump(result, file, allow_nan=False)
