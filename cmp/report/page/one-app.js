show(appView(model, model.name));
