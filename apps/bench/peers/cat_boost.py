"""CatBoost at the settings of `symmetric-boosting`: python cat_boost.py JOB.json RESULT.json"""

from functools import partial

from catboost import CatBoostClassifier, CatBoostRegressor
from job import answer_booster, serve


def answer(job):
    options, threads = job["options"], job["threads"]

    def create(is_binary, categories):
        # Its symmetric trees have no minimum leaf.
        model = (CatBoostClassifier if is_binary else CatBoostRegressor)(
            iterations=options["rounds"],
            learning_rate=options["learningRate"],
            depth=options["depth"],
            l2_leaf_reg=options["l2"],
            bootstrap_type="No",
            cat_features=categories,
            thread_count=threads,
            random_seed=job["seed"],
            allow_writing_files=False,
            verbose=False,
        )
        # Prediction would otherwise take every core.
        method = "predict_proba" if is_binary else "predict"
        setattr(model, method, partial(getattr(model, method), thread_count=threads))
        return model

    return answer_booster(job, create)


serve(answer, ["catboost"])
