"""The crusade's decisions as a person meets them: previews, reasons and standing orders."""
