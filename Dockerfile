# The full image has the compiler that better-sqlite3 needs where it cannot download its binary.
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
# Installing also builds.
RUN CYPRESS_INSTALL_BINARY=0 npm ci --no-audit --no-fund
# The package's files, beside the run-time dependencies at the lockfile's versions.
RUN npm pack --ignore-scripts --pack-destination /tmp \
  && mkdir /opt/haat \
  && tar -xzf /tmp/haat-*.tgz --strip-components=1 -C /opt/haat \
  && npm pkg delete workspaces \
  && npm prune --omit=dev --ignore-scripts --no-audit --no-fund \
  && rm -rf node_modules/@haat node_modules/.cache \
  && mv node_modules /opt/haat/

FROM node:22-bookworm-slim
COPY --from=build /opt/haat /opt/haat
RUN chmod +x /opt/haat/server/bin/haat.js \
  && ln -s /opt/haat/server/bin/haat.js /usr/local/bin/haat \
  && install -d -o node -g node -m 700 /data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 HAAT_DATA_DIR=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["haat"]
CMD ["serve"]
