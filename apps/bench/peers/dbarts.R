# BART as an S-learner (Hill 2011): Rscript dbarts.R JOB.json RESULT.json
script <- sub("^--file=", "", grep("^--file=", commandArgs(), value = TRUE))
source(file.path(dirname(gsub("~+~", " ", script, fixed = TRUE)), "job.R"))

# dbarts takes no missing values: they get the training median, and a column that marks them.
complete <- function(covariates, training) {
  absent <- is.na(covariates)
  medians <- apply(training, 2, median, na.rm = TRUE)
  covariates[absent] <- medians[col(covariates)[absent]]
  cbind(covariates, absent[, apply(training, 2, anyNA), drop = FALSE] + 0)
}

serve("dbarts", function(job) {
  roles <- job$roles
  table <- read_table(job$data)
  training <- covariate_matrix(table, table, roles)
  scored <- covariate_matrix(read_table(job[[job$effectsOf]]), table, roles)
  # Both arms of the scored rows are worked out as it samples, so no tree need be kept.
  as_arm <- function(arm) cbind(complete(scored, training), arm, deparse.level = 0)

  result <- list()
  result$fitSeconds <- seconds({
    model <- dbarts::bart(
      cbind(complete(training, training), table[[roles$treatment]]), table[[roles$outcome]],
      rbind(as_arm(1), as_arm(0)),
      ntree = job$options$trees, nskip = job$options$burnIn, ndpost = job$options$draws,
      nthread = job$threads, seed = job$seed, keeptrainfits = FALSE, verbose = FALSE
    )
    # One row per draw. With a binary outcome the expected value is a probability.
    expected <- dbarts::extract(model, type = "ev", sample = "test")
    treated <- seq_len(nrow(scored))
    draws <- expected[, treated, drop = FALSE] - expected[, -treated, drop = FALSE]
  })
  result$estimate <- I(colMeans(draws))
  if (job$intervals) {
    result$lower <- I(apply(draws, 2, quantile, 0.025))
    result$upper <- I(apply(draws, 2, quantile, 0.975))
  }
  result
})
