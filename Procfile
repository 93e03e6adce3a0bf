web: env PYTHONPATH=server ARDENNES_REDIS_URL="$REDIS_URL" python -m ardennes serve --host 0.0.0.0 --port "$PORT"
