-- AlterTable
ALTER TABLE "discord_webhooks" ADD COLUMN     "seat_id" TEXT;
