"""One module for each body plan. A model is a function named after its monster."""

from tools.assets.art.monsters.plans import beasts, bipeds, blobs, crawlers, fliers, floaters, stalks

PLANS = {
    "blob": blobs.MODELS,
    "flier": fliers.MODELS,
    "beast": beasts.MODELS,
    "crawler": crawlers.MODELS,
    "floater": floaters.MODELS,
    "stalk": stalks.MODELS,
    "biped": bipeds.MODELS,
}
MODELS = {model.__name__: model for models in PLANS.values() for model in models}
