# The brms engine of engines.py: Rscript brms.R KICKS.csv SEED DRAWS.csv
# brms writes the Stan program with its default priors, and CmdStan samples it with its defaults.
files <- commandArgs(trailingOnly = TRUE)
kicks <- utils::read.csv(files[1])
crossed <- brms::bf(success ~ (1 | taker_id) + (1 | keeper_id), family = brms::bernoulli())

# Kept beside the kicks, so that only the first seed pays for compiling.
program <- cmdstanr::write_stan_file(brms::make_stancode(crossed, kicks), dir = dirname(files[1]))
sampled <- cmdstanr::cmdstan_model(program)$sample(
  data = unclass(brms::make_standata(crossed, kicks)),
  chains = 4,
  parallel_chains = parallel::detectCores(),
  seed = as.integer(files[2]),
  refresh = 0
)

# brms numbers the groups in alphabetical order, so keepers are the first.
draws <- sampled$draws(c("b_Intercept", "sd_1", "sd_2"), format = "draws_df")
utils::write.csv(
  data.frame(
    intercept = draws[["b_Intercept"]],
    keeper_sd = draws[["sd_1[1]"]],
    taker_sd = draws[["sd_2[1]"]],
    seconds = sampled$time()$total
  ),
  files[3],
  row.names = FALSE
)
