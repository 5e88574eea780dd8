-- "C" compares bytes, so that no database locale has a say. The step of the same name fills the keys.
ALTER TABLE "Deck" ADD COLUMN "titleKey" TEXT COLLATE "C" NOT NULL DEFAULT '';
CREATE INDEX "Deck_collectionId_titleKey_idx" ON "Deck"("collectionId", "titleKey");
CREATE INDEX "Deck_authorId_titleKey_idx" ON "Deck"("authorId", "titleKey");

CREATE TABLE "Origin" (
    "deckId" TEXT NOT NULL,
    "sourceId" TEXT NOT NULL,
    "sourceVersion" INTEGER NOT NULL,
    "salt" TEXT NOT NULL,

    CONSTRAINT "Origin_pkey" PRIMARY KEY ("deckId")
);
CREATE INDEX "Origin_sourceId_idx" ON "Origin"("sourceId");
ALTER TABLE "Origin" ADD CONSTRAINT "Origin_deckId_fkey" FOREIGN KEY ("deckId") REFERENCES "Deck"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Origin" ADD CONSTRAINT "Origin_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "Deck"("id") ON DELETE CASCADE ON UPDATE CASCADE;
