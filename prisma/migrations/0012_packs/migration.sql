-- CreateEnum
CREATE TYPE "DecksAs" AS ENUM ('ONE', 'EACH');

-- AlterTable
ALTER TABLE "GenerationJob" ADD COLUMN     "decksAs" "DecksAs",
ADD COLUMN     "hints" TEXT NOT NULL DEFAULT 'BOTH',
ADD COLUMN     "readings" BOOLEAN NOT NULL DEFAULT true;

-- CreateTable
CREATE TABLE "JobDeck" (
    "jobId" TEXT NOT NULL,
    "deckId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,

    CONSTRAINT "JobDeck_pkey" PRIMARY KEY ("jobId","deckId")
);

-- CreateTable
CREATE TABLE "PrintPreset" (
    "id" TEXT NOT NULL,
    "schoolId" TEXT,
    "userId" TEXT,
    "name" TEXT NOT NULL,
    "input" JSONB NOT NULL,

    CONSTRAINT "PrintPreset_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "JobDeck_deckId_idx" ON "JobDeck"("deckId");

-- CreateIndex
CREATE UNIQUE INDEX "PrintPreset_schoolId_name_key" ON "PrintPreset"("schoolId", "name");

-- CreateIndex
CREATE UNIQUE INDEX "PrintPreset_userId_name_key" ON "PrintPreset"("userId", "name");

-- AddForeignKey
ALTER TABLE "JobDeck" ADD CONSTRAINT "JobDeck_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "GenerationJob"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "JobDeck" ADD CONSTRAINT "JobDeck_deckId_fkey" FOREIGN KEY ("deckId") REFERENCES "Deck"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PrintPreset" ADD CONSTRAINT "PrintPreset_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "School"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PrintPreset" ADD CONSTRAINT "PrintPreset_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
