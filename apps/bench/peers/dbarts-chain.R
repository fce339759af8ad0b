# One timed chain of BART, with the treatment as a covariate: Rscript dbarts-chain.R JOB.json RESULT.json
script <- sub("^--file=", "", grep("^--file=", commandArgs(), value = TRUE))
source(file.path(dirname(gsub("~+~", " ", script, fixed = TRUE)), "job.R"))

serve("dbarts", function(job) {
  roles <- job$roles
  roles$covariates <- union(roles$covariates, roles$treatment)
  table <- read_table(job$data)
  x <- covariate_matrix(table, table, roles)
  # It keeps no trees, and works out either the new rows' draws or the training rows'.
  unseen <- if (isTRUE(job$keepsDraws)) covariate_matrix(read_table(job$newData), table, roles)
  elapsed <- seconds(model <- dbarts::bart(
    x, table[[roles$outcome]], unseen,
    ntree = job$options$trees, nskip = job$options$burnIn, ndpost = job$options$draws,
    nthread = job$threads, seed = job$seed, keeptrainfits = is.null(unseen), verbose = FALSE
  ))
  if (is.null(unseen)) return(list(fitSeconds = elapsed, estimate = list()))
  list(fitSeconds = elapsed, estimate = I(model$yhat.test.mean), draws = t(model$yhat.test))
})
