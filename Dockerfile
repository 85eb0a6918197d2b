FROM node:22-slim AS build
WORKDIR /source
COPY . .
# Packing installs and builds.
RUN npm pack --pack-destination /tmp
WORKDIR /app
RUN npm install --no-audit --no-fund --omit=dev /tmp/offcuff-*.tgz

FROM node:22-slim
COPY --from=build /app/node_modules /app/node_modules
RUN mkdir /data && chown node:node /data
ENV NODE_ENV=production DATA_DIR=/data PATH=/app/node_modules/.bin:$PATH
USER node
VOLUME /data
EXPOSE 4646
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 4646}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["offcuff"]
