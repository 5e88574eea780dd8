-- The step of the same name then folds powers and fractions for search again.
ALTER TABLE "Card" ADD COLUMN "frontHtml" TEXT, ADD COLUMN "backHtml" TEXT;
