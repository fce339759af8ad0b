"""CausalML's meta-learners over LightGBM, cross-fitted as ours are:
python causal_ml_folds.py JOB.json RESULT.json

A fit gives what ours gives: every training row's effect from models that never saw its fold, and a
function of new rows' covariates. The propensity of the training rows is supplied.
"""

import numpy as np
from causalml.inference.meta import BaseDRRegressor, BaseRLearner, BaseTRegressor, BaseXRegressor
from job import read_table, serve, time_model
from light_gbm import booster_settings
from lightgbm import LGBMClassifier, LGBMRegressor
from sklearn.model_selection import KFold

# CausalML copies its learners, so their fits are noted here.
learner_rows = []


class Booster(LGBMRegressor):
    def fit(self, x, y, sample_weight=None):
        learner_rows.append(len(y))
        return super().fit(x, y, sample_weight=sample_weight)


def out_of_fold(folds, x, predict_without):
    """predict_without(training, held) gives the held rows' values, a row each."""
    splits = list(folds.split(x))
    values = np.concatenate([predict_without(training, held) for training, held in splits])
    return values[np.argsort(np.concatenate([held for _, held in splits]))]


class FinalStage:
    """A regression that is fitted without each fold and then on all rows."""

    def __init__(self, settings, folds):
        self.settings, self.folds = settings, folds

    def fit(self, x, y, sample_weight=None):
        def on(rows):
            weights = None if sample_weight is None else sample_weight[rows]
            return Booster(**self.settings).fit(x[rows], y[rows], weights)

        self.held_out = out_of_fold(self.folds, x, lambda rows, held: on(rows).predict(x[held]))
        self.predict = on(slice(None)).predict
        return self


def fit_arms(kind, settings, x, w, y, p, rows):
    learner = kind(learner=Booster(**settings))
    learner.fit(x[rows], w[rows], y[rows], p[rows])
    return learner


def t_learner(settings, folds, x, w, y, p):
    on = lambda rows: fit_arms(BaseTRegressor, settings, x, w, y, p, rows)
    held_out = out_of_fold(folds, x, lambda rows, held: on(rows).predict(x[held]))
    return held_out, on(slice(None)).predict


def x_learner(settings, folds, x, w, y, p):
    on = lambda rows: fit_arms(BaseXRegressor, settings, x, w, y, p, rows)
    held_out = out_of_fold(folds, x, lambda rows, held: on(rows).predict(x[held], p=p[held]))
    learner = on(slice(None))
    # New rows bring no propensity to blend with, so both sides learn one.
    learner_rows.append(len(w))
    propensity = LGBMClassifier(**settings).fit(x, w)
    return held_out, lambda new: learner.predict(new, p=propensity.predict_proba(new)[:, 1])


def r_learner(settings, folds, x, w, y, p):
    """CausalML cross-fits the outcome itself, and given this seed it makes the same folds."""
    learner = BaseRLearner(
        outcome_learner=Booster(**settings),
        effect_learner=FinalStage(settings, folds),
        n_fold=folds.n_splits,
        random_state=folds.random_state,
        cv_n_jobs=1,
    )
    learner.fit(x, w, y, p, verbose=False)
    return learner.models_tau[1].held_out, learner.predict


def dr_learner(settings, folds, x, w, y, p):
    """CausalML's own class has a fixed scheme, so its T-learner supplies the arms' outcomes."""

    def arm_means(rows, held):
        learner = fit_arms(BaseTRegressor, settings, x, w, y, p, rows)
        _, control, treated = learner.predict(x[held], return_components=True)
        return np.column_stack([control[1], treated[1]])

    control, treated = out_of_fold(folds, x, arm_means).T
    scores = treated - control + w * (y - treated) / p - (1 - w) * (y - control) / (1 - p)
    stage = FinalStage(settings, folds).fit(x, scores)
    return stage.held_out, stage.predict


def dr_thirds(settings, folds, x, w, y, p):
    """That class as it is: each model learns from a third of the rows, and none are held out."""
    learner = BaseDRRegressor(learner=Booster(**settings))
    learner.fit(x, w, y, p, seed=folds.random_state)
    return None, learner.predict


METHODS = {"t": t_learner, "x": x_learner, "r": r_learner, "dr": dr_learner, "dr-thirds": dr_thirds}


def answer(job):
    roles = job["roles"]
    table, unseen = read_table(job["data"]), read_table(job["newData"])
    folds = KFold(job["options"]["folds"], shuffle=True, random_state=job["seed"])

    def fit(*columns):
        learner_rows.clear()
        return METHODS[job["method"]](booster_settings(job), folds, *columns)

    names = [roles[role] for role in ["covariates", "treatment", "outcome", "propensity"]]
    result = time_model(
        job,
        fit,
        lambda model, x: model[1](x),
        [np.ascontiguousarray(table[name]) for name in names],
        [np.ascontiguousarray(unseen[roles["covariates"]])],
    )
    return {**result, "learnerRows": learner_rows}


serve(answer, ["causalml", "lightgbm"])
