ALTER TABLE "GenerationJob" ADD COLUMN "linkAddress" TEXT;
