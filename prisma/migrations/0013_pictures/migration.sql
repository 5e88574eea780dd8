ALTER TABLE "Card" ADD COLUMN "frontPictureNotes" JSONB, ADD COLUMN "backPictureNotes" JSONB;
