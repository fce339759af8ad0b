"""LightGBM at the settings of `boosting`: python light_gbm.py JOB.json RESULT.json"""

from job import answer_booster, serve
from lightgbm import LGBMClassifier, LGBMRegressor


def booster_settings(job):
    """By default it samples neither rows nor columns, and does not stop early."""
    options = job["options"]
    return {
        "n_estimators": options["rounds"],
        "learning_rate": options["learningRate"],
        "num_leaves": options["leaves"],
        "reg_lambda": options["l2"],
        "min_child_samples": options["minLeaf"],
        "n_jobs": job["threads"],
        "random_state": job["seed"],
        "verbose": -1,
    }


def answer(job):
    def create(is_binary, _categories):
        return (LGBMClassifier if is_binary else LGBMRegressor)(**booster_settings(job))

    return answer_booster(job, create)


if __name__ == "__main__":
    serve(answer, ["lightgbm"])
