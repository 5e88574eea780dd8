-- AlterTable
ALTER TABLE "School" ADD COLUMN     "allowsLinks" BOOLEAN NOT NULL DEFAULT true;

-- CreateTable
CREATE TABLE "DeckLink" (
    "id" TEXT NOT NULL,
    "deckId" TEXT NOT NULL,
    "creatorId" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "DeckLink_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LinkedPrint" (
    "id" TEXT NOT NULL,
    "linkId" TEXT NOT NULL,
    "jobId" TEXT NOT NULL,
    "kind" "JobFileKind" NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "LinkedPrint_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "DeckLink_token_key" ON "DeckLink"("token");

-- CreateIndex
CREATE INDEX "DeckLink_deckId_idx" ON "DeckLink"("deckId");

-- CreateIndex
CREATE INDEX "DeckLink_creatorId_idx" ON "DeckLink"("creatorId");

-- CreateIndex
CREATE INDEX "LinkedPrint_jobId_idx" ON "LinkedPrint"("jobId");

-- CreateIndex
CREATE UNIQUE INDEX "LinkedPrint_linkId_jobId_kind_key" ON "LinkedPrint"("linkId", "jobId", "kind");

-- AddForeignKey
ALTER TABLE "DeckLink" ADD CONSTRAINT "DeckLink_deckId_fkey" FOREIGN KEY ("deckId") REFERENCES "Deck"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DeckLink" ADD CONSTRAINT "DeckLink_creatorId_fkey" FOREIGN KEY ("creatorId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LinkedPrint" ADD CONSTRAINT "LinkedPrint_linkId_fkey" FOREIGN KEY ("linkId") REFERENCES "DeckLink"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LinkedPrint" ADD CONSTRAINT "LinkedPrint_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "GenerationJob"("id") ON DELETE CASCADE ON UPDATE CASCADE;
